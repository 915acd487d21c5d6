<#-- A scenario's opening page. A list too long for the room under a tall band gets the usual one. -->
<#assign lines = 0><#list scenario.games as game><#assign lines += game.sheets?size + 2></#list>
<sheet band="${(lines <= 30)?then('cover', 'full')}" scenario="${scenario.title}" continued="${label.continued}"
       title="${(lines <= 30)?then(scenario.subtitle, '')}" credit="${(lines <= 30)?then('', scenario.subtitle)}">
  <#if scenario.about != ""><p style="lead">${scenario.about}</p></#if>
  ${scenario.note}
  <columns count="${(scenario.games?size > 1)?then(2, 1)}">
    <#list scenario.games as game>
      <stack keep="${game.sheets?size <= 16}">
        <section title="${game.title}">
          <#list game.sheets>
            <contents>
              <#items as sheet>
                <entry level="2" to="${sheet.insert?then('insert', sheet.page)}"
                       page="${sheet.insert?then(label.pack_insert_page?replace('{page}', sheet.page), sheet.page)}">${sheet.title}<#if sheet.secret> <light>(${sheet.title?starts_with(sheet.holder)?then(label.secret, label.pack_only?replace("{holder}", sheet.holder))})</light></#if></entry>
              </#items>
            </contents>
          </#list>
        </section>
      </stack>
    </#list>
  </columns>
  <#if scenario.withheld><p style="note">${label.pack_withheld}</p></#if>
  <#if scenario.credit != ""><p style="note">${scenario.credit}</p></#if>
</sheet>
