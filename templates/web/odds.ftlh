<#list tables as table>
  <section class="panel">
    <h3>${table.title}</h3>
    <div class="scrolls" tabindex="0">
      <table>
        <thead>
          <tr><th scope="col">Roll</th><th scope="col">Result</th><#list table.cases as case><th scope="col">${(case == "")?then("Chance", case?cap_first)}</th></#list></tr>
        </thead>
        <tbody>
          <#list table.rows as row>
            <tr>
              <th scope="row">${row.roll}</th>
              <td>${row.result}</td>
              <#list row.shares as share>
                <td class="share">${share.percent} <small>${share.fraction}</small><progress value="${share.size}" aria-hidden="true"></progress></td>
              </#list>
            </tr>
          </#list>
        </tbody>
      </table>
    </div>
    <#if table.estimated><p class="about">Estimated from sampled games.</p></#if>
  </section>
<#else>
  <p class="panel">Give the scenario a table with a roll, and its odds appear here.</p>
</#list>
