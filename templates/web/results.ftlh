<#include "parts.ftlh">
<#include "controls.ftlh">
<#include "results-form.ftlh">
<@shell title=game.scenario + ": results">
  <@script secret=true/>
  <@veil/>
  <div class="secret">
    <div class="heading">
      <a class="back" href="/${next???then('game', 'campaign')}?${game.query}">← ${next???then(game.scenario, "The campaign")}</a>
      <h1>Results of game ${game.code}</h1>
      <p class="lead">${next???then("The next game keeps the score, the players and the paper.", "You can correct them until another game has been played.")}</p>
    </div>
    <form class="panel results" method="post" enctype="multipart/form-data">
      <@resultsForm form/>
      <#if next??><@control next/></#if>
      <p><button class="primary">${next???then("Set up the next game", "Save the results")}</button> <#if next??><button name="standings" value="yes">Get the standings</button></#if></p>
    </form>
  </div>
</@shell>
