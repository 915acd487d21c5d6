<@print.page>
  <section title="${(game == '')?then(label.results_title, label.onward_to?replace('{game}', game))}">
    ${text}
    <#list answers + options>
      <table style="ruled">
        <head><cell></cell><cell kind="write">${label.write_here}</cell></head>
        <#items as answer><row><cell>${answer.title}</cell><cell>${answer.now}</cell></row></#items>
      </table>
    </#list>
    <#list forces as force>
      <columns count="${(force.units?size > 24 && force.columns?size <= 3)?then(2, 1)}">
        <table style="ruled" caption="${force.title}">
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
