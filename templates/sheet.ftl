<@print.page>
  <@print.added/>
</@print.page>
