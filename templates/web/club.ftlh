<#include "parts.ftlh">
<#include "controls.ftlh">
<#assign ready = pack != "" || tables?has_content>
<@shell title="A club night or a pack">
  <@script/>
  <@onEnter "club" "Apply the form"/>
  <form class="night" id="club" action="/club" method="post">
    <div class="heading">
      <#if pack != "">
        <input type="hidden" name="pack" value="${pack}">
        <a class="back" href="/club">← A club night</a>
        <h1>${packTitle}</h1>
        <p class="lead">Its scenarios, seeds and players are as the pack’s file has them.</p>
      <#else>
        <h1>A club night or a pack</h1>
        <p class="lead">Add a table for each game, and say who plays. Bookmark the page to come back to these very games.</p>
      </#if>
      <div role="alert"><@problemList problems/></div>
    </div>
    <div class="kit tables">
      <#list tables as table>
        <section class="panel names" id="table-${table?counter}">
          <#list table.carried as name, value><input type="hidden" name="${name}" value="${value}"></#list>
          <header>
            <h2>Table ${table?counter}: ${table.game.scenario}</h2>
            <#-- In a new tab, so that names typed here but not yet sent stay. -->
            <#if table.game.code != ""><a class="link" href="/game?${table.game.query}" target="_blank">See game ${table.game.code}</a></#if>
            <button class="link steady" name="fresh" value="${table?counter}" aria-label="New dice for table ${table?counter}">New dice</button>
            <button class="link steady" name="remove" value="${table?counter}" aria-label="Remove table ${table?counter}">Remove</button>
          </header>
          <@problemList table.warnings/>
          <#if table.hiddenWarnings gt 0><ul class="problems"><li class="warning"><b>${counted(table.hiddenWarnings, "warning")} for the umpire</b>, on the game’s own page</li></ul></#if>
          <#list table.players as field><@control field/></#list>
          <#list table.options>
            <details <#if table.options?filter(field -> field.value != field.usual || field.fault??)?has_content>open</#if>>
              <summary class="about">Options<#if table.shelf>, with your kept shelf</#if></summary>
              <#items as field><@control field/></#items>
            </details>
          </#list>
        </section>
      </#list>
      <#if pack == "">
        <div class="panel row adding" id="adding"><@control another/><button class="steady" name="add" formaction="/club#adding">Add it</button></div>
        <p class="about">Or publish a pack that is already written: <#list packs as name><a href="/club?pack=${name?url('UTF-8')}">${name}</a><#sep>, </#list>.</p>
      </#if>
      <#if ready>
        <ul class="panel things">
          <li><span>Handouts <small>One print job, sorted by table and player. Its first page says who plays where and what to bring</small></span><button class="primary" name="get" value="handouts.pdf" aria-label="Download the handouts">Download</button></li>
          <li><span>The players’ book <small>With no secret or seed</small></span><button name="get" value="players.pdf" aria-label="Download the players’ book">Download</button></li>
          <li><span>The players’ insert <small>The sheets to play from that have no secret</small></span><button name="get" value="players-insert.pdf" aria-label="Download the players’ insert">Download</button></li>
          <li><span>The umpire’s book <small>With the seeds</small></span><button name="get" value="pack.pdf" aria-label="Download the umpire’s book">Download</button></li>
          <li><span>The umpire’s insert <small>Every sheet to play from, secret ones too</small></span><button name="get" value="insert.pdf" aria-label="Download the umpire’s insert">Download</button></li>
          <li><span>Both books, booklets and a web site <small>Zipped. A large pack takes half a minute</small></span><button name="get" value="pack.zip" aria-label="Download the books, booklets and site">Download</button></li>
        </ul>
      </#if>
    </div>
    <div class="setup">
      <fieldset class="print"><legend>Printing</legend><#list fields as field><@control field/></#list></fieldset>
    </div>
  </form>
</@shell>
