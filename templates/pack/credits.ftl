<sheet scenario="${pack.title}" title="${label.pack_credits}" credit="${pack.credit}" continued="${label.continued}">
  <#list scenarios?filter(scenario -> !scenario.again && scenario.credit != "")>
    <section title="${label.pack_scenarios}">
      <#items as scenario><p><b>${scenario.title}.</b> ${scenario.credit}</p></#items>
    </section>
  </#list>
  <#if pack.credits?has_content><section title="${label.pack_thanks}">${pack.credits}</section></#if>
  <#if pack.licence?has_content><section title="${label.pack_licence}">${pack.licence}</section></#if>
  <p style="note">${label.pack_made}</p>
</sheet>
