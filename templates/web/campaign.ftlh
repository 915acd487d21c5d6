<#include "parts.ftlh">
<#include "controls.ftlh">
<#assign sheet = state.sheet>

<#macro terms heading lines>
  <#list lines>
    <section class="panel"><h2>${heading}</h2><dl><#items as line><dt>${line.name}</dt><dd>${line.text}</dd></#items></dl></section>
  </#list>
</#macro>

<@shell title=state.title styles="campaign">
  <@script/>
  <div class="heading">
    <h1>${state.title}</h1>
    <p class="lead"><#if folder == "">Each result picks the next game, and Muster keeps the score.<#else>Muster keeps this campaign in its folder. You will find it on the first page.</#if></p>
    <@problemList problems/>
  </div>
  <div class="campaign">
    <div>
      <section class="panel" id="now">
        <h2>${sheet.headline}<#if !sheet.over && folder != ""> <span class="code">${game.code}</span></#if></h2>
        ${sheet.note}
        <#if sheet.over>
          <p class="row"><a class="button primary" href="/campaign.pdf?${game.query}">Download the closing sheet</a></p>
        <#elseif folder == "">
          <form class="names" method="post">
            <p class="about">Name the players for the standings, if you like.</p>
            <#list carried as name, value><input type="hidden" name="${name}" value="${value}"></#list>
            <#list fields as field><@control field/></#list>
            <p class="row"><button class="primary">Start the campaign</button><button class="link" formaction="/roll" formmethod="get">More set-up, and your own armies</button></p>
          </form>
        <#elseif changed>
          <form method="post">
            <p>You have changed this game since it was kept.</p>
            <p class="row"><button class="primary">Keep this version</button><a class="button" href="/campaign?scenario=${folder?url('UTF-8')}">Go back to the kept one</a></p>
          </form>
        <#else>
          <#if map><a class="leaf" href="/game?${game.query}"><img src="/battlefield.png?${game.query}&amp;pixels=900" alt="The map of ${headline}"></a></#if>
          <ol class="steps">
            <li><a class="button" href="/files/all.pdf?${game.query}">Download to print</a> <a href="/game?${game.query}">See the sheets</a><#if secrets><p class="about">The download has every side’s secrets. If you are playing, see the sheets, and print only your own.</p></#if></li>
            <li>Play the game.</li>
            <li><a class="button primary steady" href="/results?${game.query}">Enter the results</a></li>
          </ol>
        </#if>
      </section>
      <@terms "The forces" sheet.veterans/>
    </div>
    <div>
      <#if sheet.story?has_content && sheet.standings?has_content>
        <section class="panel" id="standings">
          <h2>Standings</h2>
          <table>
            <thead><tr><#list ["Side", "Won", "Drawn", "Lost", "Points"] as heading><th scope="col">${heading}</th></#list></tr></thead>
            <tbody>
              <#list sheet.standings as rank>
                <tr><th scope="row">${rank.name} <small>${rank.players}</small></th><td>${rank.wins}</td><td>${rank.draws}</td><td>${rank.losses}</td><td>${rank.points}</td></tr>
              </#list>
            </tbody>
          </table>
          <#if correction != ""><p class="about"><a href="${correction}">Correct the last result</a></p></#if>
        </section>
      </#if>
      <section class="panel">
        <h2>The way through</h2>
        <picture><source media="(max-width: 36rem)" srcset="/campaign.png?${game.query}&amp;narrow"><img id="tree" src="/campaign.png?${game.query}" alt="${state.tree}"></picture>
        <p class="about">${sheet.between}</p>
      </section>
      <@terms "The story so far" sheet.story/>
    </div>
  </div>
</@shell>
