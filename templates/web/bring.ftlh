<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": add a file">
  <@script/>
  <div class="notice">
    <div class="heading">
      <a class="back" href="${back}">← ${game.scenario}</a>
      <h1>Add a file</h1>
      <p class="lead">Muster keeps what it says in its folder, so it is there for your next game too.</p>
    </div>
    <div role="alert">
      <@problemList problems/>
      <#list replaced>
        <ul class="problems"><#items as held><li class="warning"><b>${held.side} already has an army<#if held.file != "">: ${held.file}</#if></b> <span class="hint">Nothing has been replaced yet.</span></li></#items></ul>
      </#list>
    </div>
    <#if replaced?has_content>
      <p class="row"><a class="button primary" href="${onward}">Replace ${(replaced?size > 1)?then("them", "it")}</a><a class="button" href="${back}">Leave the game as it is</a></p>
    <#elseif onward != "">
      <p class="row"><a class="button primary" href="${onward}">Use it as it was read</a></p>
    </#if>
    <form class="panel drop" method="post" enctype="multipart/form-data">
      <h2><label for="files">Choose it, or drop it here</label></h2>
      <ul class="about">
        <li>A spreadsheet (CSV or .xlsx) or YAML, with your models, prices, terrain or list.</li>
        <li>A roster from BattleScribe or New Recruit, to field as it is, or one for each side.</li>
        <li>A catalogue or two together with their game system, to roll armies from.</li>
      </ul>
      <p><input id="files" type="file" name="files" multiple required></p>
      <#if side.choices?has_content><@control side/></#if>
      <p class="row"><button class="primary">Add it</button><span class="about">Up to 20 MB</span></p>
    </form>
  </div>
</@shell>
