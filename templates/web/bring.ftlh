<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": add a file">
  <@script/>
  <div class="notice">
    <@heading "Add a file">Muster keeps what it says in its folder, so it is there for your next game too.</@heading>
    <div role="alert"><@problemList problems/></div>
    <#if onward != ""><p class="row"><a class="button primary" href="${onward}">Use it as it was read</a></p></#if>
    <form class="panel drop" method="post" enctype="multipart/form-data">
      <h2><label for="files">Choose it, or drop it here</label></h2>
      <ul class="about">
        <li>A spreadsheet (CSV or .xlsx) or YAML, with your models, prices, terrain or list.</li>
        <li>A roster from BattleScribe or New Recruit, to field as it is.</li>
        <li>A catalogue together with its game system, to roll an army from.</li>
      </ul>
      <p><input id="files" type="file" name="files" multiple required></p>
      <#list sides>
        <div class="field"><label for="side">An army is for</label><select id="side" name="side"><#items as side><option value="${side.key}">${side.label}</option></#items></select></div>
      </#list>
      <p class="row"><button class="primary">Add it</button><span class="about">Up to 20 MB</span></p>
    </form>
  </div>
</@shell>
