<@print.page>
  <section title="${label.onward_to?replace('{game}', game)}">
    ${text}
    <#list options>
      <table style="ruled">
        <head><cell></cell><cell kind="write">${label.write_here}</cell><cell>${label.option}</cell></head>
        <#items as option>
          <row><cell>${option.title}</cell><cell/><cell><light>${option.key}</light></cell></row>
        </#items>
      </table>
    </#list>
    <#list forces as force>
      <columns count="${(force.units?size > 24 && force.columns?size <= 3)?then(2, 1)}">
        <table style="ruled" caption="${force.title}" note="${force.key}">
          <head>
            <cell kind="score" align="left"></cell><cell>${label.unit}</cell><cell align="center">${label.survived}</cell>
            <#list force.columns as column><cell kind="write">${column}</cell></#list>
          </head>
          <#list force.units as unit>
            <row><cell>${unit.label}</cell><cell><@print.who unit/></cell><cell><boxes/></cell></row>
          </#list>
        </table>
      </columns>
    </#list>
  </section>
  <@print.added/>
  <callout title="${label.next_step}">${how}</callout>
</@print.page>
