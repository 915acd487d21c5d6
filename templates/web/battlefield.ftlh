<#include "parts.ftlh">
<#include "controls.ftlh">
<#assign noun = game.scenario?lower_case>

<#-- One thing that can be kept or rerolled. -->
<#macro part key label rerolls=true onMap=true>
  <li id="part-${key}">
    <div><h2>${label}</h2><#nested></div>
    <#if rerolls>
      <button class="steady" name="again" value="${key}" <#if !onMap>formaction="/battlefield-form#part-${key}"</#if> aria-label="Reroll ${label}">↻ Reroll</button>
      <label><input type="checkbox" name="keep.${key}" autocomplete="off" aria-label="Keep ${label}" <#if kept?seq_contains(key)>checked</#if>> Keep</label>
    </#if>
  </li>
</#macro>

<#macro pictures picker>
  <#local label = labels[picker.key]>
  <section class="picker" id="choose-${picker.key}">
    <h2>Choose a ${label?lower_case} <small>Each picture is an example. You get a new table</small></h2>
    <ul>
      <#list picker.choices as choice>
        <li>
          <button name="choose.${picker.key}" value="${choice.key}" aria-pressed="${(choice.key == picker.chosen)?c}">
            <img src="/battlefield.png?${scenario}&amp;seed=${picker.key}&amp;set.${picker.key}=${choice.key?url('UTF-8')}" alt="" loading="lazy">
            <b>${choice.label}</b><small>${choice.about}</small>
          </button>
        </li>
      </#list>
    </ul>
  </section>
</#macro>

<#assign labels = {"mission": "Mission", "ground": "Country"}>
<@shell title=rolled???then(rolled.headline, game.scenario) styles="battlefield">
  <@script/>
  <@onEnter "parts" "Apply the form"/>
  <form id="parts" action="/battlefield-form" <#if rolled??>data-remember="${rolled.headline}"</#if>>
    <#list carried as name, value><input type="hidden" name="${name}" value="${value}"></#list>
    <div class="row heading">
      <h1><#if rolled??>${rolled.headline} <span class="code">Game ${game.code}</span><#else>${game.scenario}</#if></h1>
      <button class="steady" name="fresh" title="Rerolls all that you haven’t ticked to keep">↻ New ${noun}</button>
      <#if rolled??><button class="primary" name="then" value="/files/all.pdf">Download to print</button></#if>
    </div>
    <#if rolled??><p class="about settled">${rolled.settled?join(" · ")}</p></#if>
    <#if problems?has_content><div role="alert"><@problemList problems/></div></#if>
    <div class="battlefield">
      <#if rolled??>
        <#if rolled.map>
          <a class="leaf table" href="/battlefield.png?${game.query}&amp;pixels=1500"><img id="map" src="/battlefield.png?${game.query}&amp;pixels=1100" fetchpriority="high" alt="The map of ${rolled.headline}"></a>
        </#if>
        <ul class="panel parts">
          <#list rolled.pickers as picker>
            <@part picker.key labels[picker.key]>
              <#list picker.choices?filter(choice -> choice.key == picker.chosen) as choice>
                <p><b>${choice.label}</b> <a href="#choose-${picker.key}">Choose…</a></p>
                <#if choice.about != ""><small>${choice.about}</small></#if>
              </#list>
            </@part>
          </#list>
          <@part "landscape" "Table"><small>It is laid for its mission and country, so keeping it keeps those too</small></@part>
          <#list rolled.armies as army>
            <@part army.key army.label army.rolled || carried["pick." + army.key]?? false>
              <#assign file = rolled.files[army.side]>
              <#if army.points gt 0><p><b>${army.points?string(",##0")} points</b></p></#if>
              <#if file != ""><p class="about">From ${file}<button class="link" name="drop" value="with.${file}" aria-label="Leave out ${file}">Leave it out</button></p></#if>
              <small class="units">${army.units?join(" · ")}</small>
              <#if !army.units?has_content && file == ""><small>No list is shown. <a href="#armies">Add a roster or a catalogue</a></small></#if>
              <#list army.extras><p class="about">And to make up for this table: <#items as unit>${unit}<#sep> · </#items></p></#list>
            </@part>
          </#list>
        </ul>
      </#if>
      <div class="under">
        <#if rolled??>
          <p class="row">
            <button name="then" value="/game">Read the sheets</button>
            <button name="then" value="/files/tabletop.zip">Download for a virtual tabletop</button>
          </p>
          <div class="panel drop" id="armies">
            <h2><label for="files">Play with your own armies</label></h2>
            <p class="about">Choose or drop a file from BattleScribe or New Recruit for each side, now or later: a roster, or a catalogue to roll an army from. A catalogue needs its game system (.gst) with it. You then play the mission by your own rules.</p>
            <div class="row"><input id="files" type="file" name="files" multiple><button formaction="/bring?${game.query}&amp;from=battlefield" formmethod="post" formenctype="multipart/form-data">Use these armies</button></div>
          </div>
        </#if>
        <details class="panel settings" <#if !rolled??>open</#if>>
          <summary>Options and paper <small><#list options[0..*5] as field>${field.label?lower_case}, </#list>and more</small></summary>
          <div><#list options as field><@control field/></#list></div>
          <div class="print"><#list printing as field><@control field/></#list></div>
          <p class="row"><button>Apply changes</button><small>The table and the armies follow the options, even if you are keeping them.</small></p>
        </details>
      </div>
    </div>
    <#if rolled??><#list rolled.pickers as picker><@pictures picker/></#list></#if>
  </form>
</@shell>
