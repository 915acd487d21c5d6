<#include "parts.ftlh">
<#include "controls.ftlh">
<#macro shelf heading cards>
  <#list cards>
    <h2 class="shelf">${heading}</h2>
    <ul class="cards">
      <#items as card>
        <li class="card">
          <#if card.sound>
            <@fan card.query/>
            <h3><a href="/${card.missions?then('battlefield', 'game')}?${card.query}">${card.title}</a></h3>
            <p class="subtitle">${card.subtitle}</p>
            <p>${card.about}</p>
            <p class="foot"><b aria-hidden="true">Set up a game →</b><a href="/edit?${card.query}" aria-label="Edit ${card.title}">Edit</a></p>
          <#else>
            <div class="fan broken"><img src="/static/die.svg" alt=""></div>
            <h3><a href="/edit?${card.query}">${card.title}</a></h3>
            <p>This file has errors, so it can’t be rolled yet. The editor shows where they are.</p>
            <p class="foot"><b aria-hidden="true">Mend it →</b></p>
          </#if>
        </li>
      </#items>
    </ul>
  </#list>
</#macro>

<@shell title="Scenarios" here="gallery" styles="gallery">
  <@script/>
  <#list bundled?filter(card -> card.missions)[0..*1] as card>
    <section class="tonight">
      <div>
        <h1>What are we playing tonight?</h1>
        <p class="lead">One click gives you a table, a mission and two fair armies, ready to print. You can then swap in your own rosters.</p>
        <p class="row"><a class="button primary" id="one-click" href="/battlefield?${card.query}">Roll a ${card.title?lower_case}</a><a href="/edit?map">Draw a map</a><#if !guest><a href="#campaigns">Run a campaign</a></#if></p>
        <p id="remembered" hidden>Or go back to <a></a></p>
      </div>
      <a href="/battlefield?${card.query}&amp;seed=cover" ><img src="/battlefield.png?${card.query}&amp;seed=cover&amp;pixels=1000" alt="Open this example"></a>
    </section>
  </#list>
  <#if guest>
    <ul class="problems"><li class="warning"><b>This browser hasn’t been given Muster’s key</b> <span class="hint">To see your own scenarios and to save, open the whole address that Muster showed in its window when it started.</span></li></ul>
  </#if>
  <#list runs>
    <h2 class="shelf">Your campaigns</h2>
    <ul class="panel things">
      <#items as run><li><span>${run.stage?cap_first}<#if run.over> (the last)</#if> <small>${run.name}</small></span><a class="button" href="/campaign?${run.query}" aria-label="Open ${run.name}">${run.over?then("See who won", "Go on")}</a></li></#items>
    </ul>
  </#list>
  <@shelf "In this folder" own/>
  <@shelf "Ready to play" bundled/>
  <#list campaigns>
    <h2 class="shelf" id="campaigns">Start a campaign</h2>
    <ul class="panel things">
      <#items as campaign><li><span>${campaign.title} <small>${campaign.subtitle}</small></span><a class="button" href="/campaign?scenario=${campaign.name?url('UTF-8')}" aria-label="Set up ${campaign.title}">Set up</a></li></#items>
    </ul>
  </#list>
  <div class="pair">
    <@openSaved/>
    <form class="panel drop" id="import" action="/import" method="post" enctype="multipart/form-data">
      <h2>Bring your own army or tables</h2>
      <label class="about" for="foreign">Choose or drop a BattleScribe or New Recruit roster, a catalogue with its game system, or dice tables. It becomes a scenario in your folder.</label>
      <div class="row">
        <input id="foreign" type="file" name="files" multiple required>
        <button>Import</button>
      </div>
      <details>
        <summary class="about">For a catalogue</summary>
        <label class="field"><span>Kind of force, or theatre</span><input name="choose" placeholder="The first"></label>
      </details>
    </form>
    <div class="panel">
      <h2>A club night or a pack</h2>
      <p class="about">Print several tables’ handouts in one go, or publish your scenarios as a book, a booklet and a site.</p>
      <a class="button" href="/club">Plan it</a>
    </div>
    <div class="panel">
      <h2>Write your own</h2>
      <p class="about">Start from a short example, and watch the sheets change as you type. Scenario files in the folder where Muster was started appear on this page.</p>
      <a class="button" href="/edit">Open the editor</a>
    </div>
  </div>
</@shell>
