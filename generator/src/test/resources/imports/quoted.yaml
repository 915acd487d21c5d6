tables:
  quoted: {title: quoted, roll: D6, rows: {1-5: 'Mud, "deep" and cold', 6: Dust}}
