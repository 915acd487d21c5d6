<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": results">
  <@script secret=true/>
  <@veil/>
  <div class="secret">
    <@heading "Results of game " + game.code>Untick those that don’t go on, and fill in the damage and the score. The next game keeps the players and the paper.</@heading>
    <div role="alert"><@problemList problems/></div>
    <form class="panel results" method="post" enctype="multipart/form-data">
      <div class="scrolls" tabindex="0">
        <table>
          <thead><tr><#list rows[0][1..] as cell><th scope="col">${cell.text}</th></#list></tr></thead>
          <tbody>
            <#list rows[1..] as row>
              <tr>
                <#list row as cell>
                  <#assign name = (row?index + 1)?c + "." + cell?index?c unit = row[4].kind == "tick">
                  <#if cell.kind == "tick">
                    <td><input type="checkbox" name="${name}" aria-label="${cell.about}" <#if cell.text == "yes">checked</#if>></td>
                  <#elseif cell.kind == "write">
                    <td><input name="${name}" value="${cell.text}" aria-label="${cell.about}" autocomplete="off"></td>
                  <#elseif cell?index == 1>
                    <th scope="row">${unit?then(cell.text, row[0].text?cap_first)}</th>
                  <#elseif cell?index gt 1>
                    <td>${cell.text}</td>
                  </#if>
                </#list>
              </tr>
            </#list>
          </tbody>
        </table>
      </div>
      <div class="field"><label for="sheet">Or a results.csv that you filled in</label><input id="sheet" type="file" name="sheet"></div>
      <@control next/>
      <p><button class="primary">Set up the next game</button></p>
    </form>
  </div>
</@shell>
