<#include "parts.ftlh">
<#include "controls.ftlh">
<#macro box name label value about="" numeric=true>
  <label class="field"><span>${label}<#if about != ""> <small>${about}</small></#if></span><input name="${name}" value="${value}" autocomplete="off" <#if numeric>inputmode="numeric"</#if>></label>
</#macro>

<@shell title=game.scenario + ": " + force.label>
  <@script secret=force.secret/>
  <#if force.secret><@veil/></#if>
  <div class="secret">
    <@heading force.label>Say how many of each you take.</@heading>
    <form class="picking" id="pick" method="post" data-tally>
      <input type="hidden" name="list" value="${list}">
      <aside class="panel">
        <div id="tally" role="status">
          <#if tally??>
            <h2>${tally.points?string(",##0")}<#if tally.budget??> of ${tally.budget?string(",##0")}</#if> points <small>${counted(tally.units, "unit")}</small></h2>
            <#if tally.budget??><progress max="${tally.budget?c}" value="${tally.points?c}" aria-hidden="true"></progress></#if>
            <ul class="limits" tabindex="0" aria-label="Limits">
              <#list tally.limits as words, kept><#if !kept><li class="broken"><span class="unseen">Broken:</span> ${words?cap_first}</li></#if></#list>
              <#list tally.limits as words, kept><#if kept><li><span class="unseen">Kept:</span> ${words?cap_first}</li></#if></#list>
            </ul>
          </#if>
          <@problemList problems/>
        </div>
        <p class="row"><button>Add it up</button><button class="primary" name="use">Use this force</button></p>
      </aside>
      <ul class="lines">
        <#list lines as line>
          <#assign at = line?index?c + ".">
          <li class="panel">
            <input type="hidden" name="${at}unit" value="${line.unit}">
            <input type="hidden" name="${at}after" value="${(line.from + 1)?c}">
            <@box at + "count", line.label, line.count, (line.price == "")?then("", line.price + " points each")/>
            <details <#if line.name != "">open</#if>>
              <summary>${line.extras?has_content?then("Name, models and upgrades", "Name")}</summary>
              <@box at + "name" "Its own name" line.name "" false/>
              <#list line.extras as extra><@box at + "extra." + extra.key extra.label extra.count extra.limits/></#list>
              <button class="link" name="more" value="${line.unit}">Add a line for a different ${line.label}</button>
            </details>
          </li>
        </#list>
      </ul>
    </form>
  </div>
</@shell>
