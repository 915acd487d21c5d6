<sheet band="cover" scenario="${pack.title}" title="${pack.subtitle}">
  <#assign different = scenarios?filter(scenario -> !scenario.again)>
  <#if different?size <= narrow?then(4, 8)>
    <#list different as scenario>
      <beside widths="1 4">
        <stack>${scenario.symbol}</stack>
        <p><b>${scenario.title}.</b> ${scenario.about}</p>
      </beside>
      <#sep><rule/>
    </#list>
  <#elseif scenarios?size <= 60>
    <p style="lead" align="center"><#list scenarios as scenario>${scenario.title}<#sep> · </#list></p>
  </#if>
  <p style="note" align="center">${pack.credit} ${label.pack_made}</p>
</sheet>
