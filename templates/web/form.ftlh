<#-- The set-up form of game.ftlh. Whatever leads away from the page is one of its buttons. -->
<#macro go route class="" label="">
  <button form="setup" name="then" value="${route}" class="${class}" <#if label != "">aria-label="${label}"</#if>><#nested></button>
</#macro>

<#-- A second click can't reach the button, which appears below the first. -->
<#macro askFirst words route answer class="">
  <details class="ask ${class}">
    <summary class="${(class == '')?then('button', 'leaf covered')}">${words}</summary>
    <div><p><#nested></p><@go route "primary">${answer}</@go></div>
  </details>
</#macro>

<#macro ownThings>
  <details id="own" <#if figures gt 0 || forces?filter(force -> force.picked)?has_content || files?has_content>open</#if>>
    <summary>Your own things</summary>
    <ul class="things">
      <#if form.owned?has_content>
        <li>
          <span>Prices and profiles <small><#if figures gt 0>Yours, for ${counted(figures, "unit")}<#else>From your rulebook</#if></small></span>
          <@go "/figures" "" "Enter prices and profiles">Enter…</@go>
        </li>
      </#if>
      <#list forces as force>
        <#local route = "/pick?force=" + force.key?url("UTF-8")>
        <li>
          <span>${force.label} <small>${force.picked?then("Your own list", force.brought?then("From your file", "Rolled"))}</small></span>
          <#if force.picked><button class="link" name="drop" value="pick.${force.key}" aria-label="Roll ${force.label} instead">Roll it</button></#if>
          <#if force.picked && force.secret>
            <@askFirst "Change…" route "Show the list">This list is secret.</@askFirst>
          <#else>
            <@go route "" "Pick ${force.label} by hand">${force.picked?then("Change…", "Pick…")}</@go>
          </#if>
        </li>
      </#list>
      <#list files as file>
        <li>
          <span>${file.label} <small><#if file.sides?has_content>In use for ${file.sides?join(" and ")}<#elseif file.army>Another file has taken its side<#else>${file.used?then("In use", "Not in use")}</#if></small></span>
          <button name="${file.used?then('drop', 'use')}" value="${file.key}" aria-label="${file.used?then('Leave out', 'Use')} ${file.label}">${file.used?then("Leave out", "Use")}</button>
        </li>
      </#list>
      <li><span>A file <small>A roster, a catalogue or a spreadsheet</small></span><@go "/bring" "" "Add a file">Add…</@go></li>
    </ul>
  </details>
</#macro>

<#macro setup>
  <#local seeded = carried.was != "">
  <form class="setup" id="setup" action="/roll" aria-labelledby="setup-heading">
    <#list carried as name, value><input type="hidden" name="${name}" value="${value}"></#list>
    <div class="actions">
      <h2 id="setup-heading">Set-up</h2>
      <#if seeded>
        <button id="apply">Apply changes</button>
        <button id="roll" class="primary steady" name="fresh">New game</button>
      <#else>
        <button id="roll" class="primary">Roll the game</button>
      </#if>
    </div>
    <#list form.options>
      <fieldset><legend>Options</legend><#items as field><@control field/></#items></fieldset>
    </#list>
    <fieldset class="print"><legend>Printing</legend><#list form.print as field><@control field/></#list></fieldset>
    <details id="players" class="names" <#if used(form.players)>open</#if>>
      <summary>Players</summary>
      <p class="about">Each gets a bundle with their name on. Several can share a side: Ann, Bob. Groups go in brackets: Ann (Guards).</p>
      <#list form.players as field><@control field/></#list>
    </details>
    <#list form.owned>
      <details id="owned" <#if used(form.owned)>open</#if>>
        <summary>Models you own</summary>
        <p class="about">Bought forces keep within these, and the umpire’s sheet lists any that you are short of.</p>
        <#items as field><@control field/></#items>
      </details>
    </#list>
    <@ownThings/>
    <details id="dice" class="names" <#if !(seeded && secrets) || form.seed.fault??>open</#if>>
      <summary>Dice<#if seeded && secrets> <small>The seed is covered: it tells every secret</small></#if></summary>
      <@control form.seed/>
    </details>
  </form>
</#macro>
