<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": prices and profiles">
  <@script/>
  <@heading "Prices and profiles">Copy in what your rulebook says. A box that you leave empty keeps the grey figure, or prints a blank to write in.</@heading>
  <form id="figures" method="post">
    <input type="hidden" name="seen" value="${seen}">
    <div class="actions">
      <button class="primary">Use in this game</button>
      <button name="keep">${clash?then("Replace the kept shelf", "Keep for next time")}</button>
    </div>
    <#if clash>
      <ul class="problems" role="alert">
        <li class="warning"><b>A different shelf is already kept for ${game.scenario}</b> <span class="hint">Nothing has been saved. Replace it with these figures, or use them in this game only.</span></li>
      </ul>
    </#if>
    <@problemList problems/>
    <#list units as unit>
      <fieldset class="panel figures">
        <legend>${unit.label}<#if unit.standIn> <small>Its price is a stand-in</small></#if></legend>
        <#list unit.fields as field><@control field/></#list>
      </fieldset>
    </#list>
  </form>
</@shell>
