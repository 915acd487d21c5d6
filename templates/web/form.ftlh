<#-- The set-up form of game.ftlh. -->
<#macro control field placeholder="">
  <#local about = field.about != "" id = field.name?url("UTF-8")>
  <#local described = [field.fault???then(id + "-fault", ""), about?then(id + "-about", "")]?join(" ")?trim>
  <#local state><#if described != "">aria-describedby="${described}"</#if><#if field.fault??> aria-invalid="true" autofocus</#if></#local>
  <div class="field">
    <label for="${id}">${field.label}</label>
    <#if field.choices?has_content>
      <select id="${id}" name="${field.name}" ${state}>
        <#list field.choices as choice>
          <option value="${choice.value}" <#if choice.value == field.value>selected</#if>>${choice.label}</option>
        </#list>
      </select>
    <#else>
      <input id="${id}" name="${field.name}" value="${field.value}" placeholder="${placeholder}"
             autocomplete="off" autocapitalize="off" spellcheck="false" <#if field.numeric>inputmode="numeric"</#if> ${state}>
    </#if>
    <#if field.fault??><p class="fault" id="${id}-fault">${field.fault.message?cap_first}. ${field.fault.hint}</p></#if>
    <#if about><p class="about" id="${id}-about">${field.about}</p></#if>
  </div>
</#macro>

<#macro setup>
  <form class="setup" id="setup" action="/roll" aria-labelledby="setup-heading">
    <#list carried as name, value><input type="hidden" name="${name}" value="${value}"></#list>
    <div class="actions">
      <h2 id="setup-heading">Set-up</h2>
      <#if game??>
        <button id="apply">Apply changes</button>
        <button id="roll" class="primary" name="fresh">New game</button>
      <#else>
        <button id="roll" class="primary">Roll the game</button>
      </#if>
    </div>
    <#list form.options>
      <fieldset><legend>Options</legend><#items as field><@control field/></#items></fieldset>
    </#list>
    <fieldset class="print"><legend>Printing</legend><#list form.print as field><@control field/></#list></fieldset>
    <#list form.owned>
      <details <#if form.owned?filter(field -> field.value != "")?has_content>open</#if>>
        <summary>Models you own</summary>
        <p class="about">Bought forces keep within these, and the umpire’s sheet lists any that you are short of.</p>
        <#items as field><@control field "No limit"/></#items>
      </details>
    </#list>
    <fieldset class="seed"><legend>Dice</legend><@control form.seed "A fresh one"/></fieldset>
  </form>
</#macro>
