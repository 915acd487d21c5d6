<#include "parts.ftlh">
<#include "controls.ftlh">
<#include "results-form.ftlh">
<@shell title=game.scenario + ": results">
  <@script secret=true/>
  <@veil/>
  <div class="secret">
    <@heading "Results of game " + game.code>The next game keeps the score, the players and the paper.</@heading>
    <form class="panel results" method="post" enctype="multipart/form-data">
      <@resultsForm form/>
      <#if next??><@control next/></#if>
      <p><button class="primary">Set up the next game</button> <#if next??><button name="standings" value="yes">Get the standings</button></#if></p>
    </form>
  </div>
</@shell>
