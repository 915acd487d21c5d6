<#-- Frozen. It uses none of our macros: only the documented data and markup. -->
<sheet scenario="${sheet.scenario}" title="${sheet.title}" holder="${sheet.holder}" secret="${sheet.secret}" code="${sheet.code}">
  ${aim}
  <#list forces as force>
    <section title="${force.title}" note="${label.total} ${force.spent} of ${force.budget}">
      <table>
        <#list force.units as unit>
          <row>
            <cell>Unit ${unit.label} is ${unit.name}, a ${unit.type}.</cell>
            <cell kind="number">${unit.count} ${unit.cost}<#if unit.standIn>*</#if></cell>
            <cell><#list unit.profile as stat><#if stat.has><b>${stat.name}</b> ${stat.value} </#if></#list>${unit.kit}</cell>
          </row>
        </#list>
      </table>
    </section>
  </#list>
  <#list special as term><callout title="${term.name}">${term.text}</callout></#list>
</sheet>
