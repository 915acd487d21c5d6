<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": results">
  <@script secret=true/>
  <@veil/>
  <div class="secret">
    <@heading "Results of game " + game.code>The next game keeps the score, the players and the paper.</@heading>
    <div role="alert"><@problemList problems/></div>
    <form class="panel results" method="post" enctype="multipart/form-data">
      <#list answers as answer><@control answer/></#list>
      <#if rows?filter(row -> row[4].kind != "")?has_content>
        <p>Untick the units that don’t go on, and fill in the damage of the rest.</p>
        <div class="scrolls" tabindex="0">
          <table>
            <thead><tr><#list rows[0][1..<rows[0]?size - 1] as cell><th scope="col">${cell.shown}</th></#list></tr></thead>
            <tbody>
              <#list rows as row>
                <#if row[4].kind == ""><#continue></#if>
                <tr>
                  <#list row[0..<row?size - 1] as cell>
                    <#assign name = row?index?c + "." + cell?index?c>
                    <#if cell.kind == "tick">
                      <td><input type="checkbox" name="${name}" aria-label="${cell.about}" <#if cell.text == "yes">checked</#if>></td>
                    <#elseif cell.kind == "write">
                      <td><input name="${name}" <#if cell?index == 3>type="text"</#if> value="${cell.shown}" aria-label="${cell.about}" autocomplete="off"></td>
                    <#elseif cell?index == 1>
                      <th scope="row">${cell.shown}</th>
                    <#elseif cell?index gt 1>
                      <td>${cell.shown}</td>
                    </#if>
                  </#list>
                </tr>
              </#list>
            </tbody>
          </table>
        </div>
      </#if>
      <div class="field"><label for="sheet">Or a results.csv that you filled in</label><input id="sheet" type="file" name="sheet"></div>
      <#if next??><@control next/></#if>
      <#if warned><input type="hidden" name="warned" value="yes"><p>If that is as you meant it, press the button again.</p></#if>
      <p><button class="primary">Set up the next game</button> <#if next??><button name="standings" value="yes">Get the standings</button></#if></p>
    </form>
  </div>
</@shell>
