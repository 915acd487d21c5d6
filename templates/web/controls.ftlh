<#-- What the forms of game night share. -->
<#macro control field>
  <#local about = field.about != "" id = field.name?url("UTF-8")>
  <#local described = [field.fault???then(id + "-fault", ""), about?then(id + "-about", "")]?join(" ")?trim>
  <#local state><#if described != "">aria-describedby="${described}"</#if><#if field.fault??> aria-invalid="true" autofocus</#if></#local>
  <div class="field">
    <label for="${id}">${field.label}</label>
    <#if field.choices?has_content>
      <select id="${id}" name="${field.name}" autocomplete="off" ${state}>
        <#list field.choices as choice>
          <option value="${choice.value}" <#if choice.value == field.value>selected</#if>>${choice.label}</option>
        </#list>
      </select>
    <#else>
      <input id="${id}" name="${field.name}" value="${field.value}" placeholder="${field.placeholder}"
             autocomplete="off" autocapitalize="off" spellcheck="false" <#if field.numeric>inputmode="numeric"</#if> ${state}>
    </#if>
    <#if field.fault??><p class="fault" id="${id}-fault">${field.fault.message?cap_first}. ${field.fault.hint}</p></#if>
    <#if about><p class="about" id="${id}-about">${field.about}</p></#if>
  </div>
</#macro>

<#-- Whether any of these has been filled in, and so shouldn't be tucked away. -->
<#function used fields>
  <#return fields?filter(field -> field.value != "" || field.fault??)?has_content>
</#function>

<#-- Enter presses a form's first button, so this goes before all the others. -->
<#macro onEnter form words name="">
  <button class="unseen" form="${form}" tabindex="-1" <#if name != "">name="${name}"</#if>>${words}</button>
</#macro>

<#-- It goes first on a page, which it veils if that is a secret one and was reached by Back or a reload. -->
<#macro script secret=false>
  <script src="/static/night.js" <#if secret>data-secret</#if>></script>
</#macro>

<#macro veil>
  <div class="panel veil">
    <h1>Face down again</h1>
    <p>This page has secrets on it.</p>
    <p class="row"><a class="button primary" href="/game?${game.query}">Back to the game</a><button class="steady" data-unveil>Uncover</button></p>
  </div>
</#macro>

<#macro heading title>
  <div class="heading">
    <a class="back" href="/game?${game.query}">← ${game.scenario}</a>
    <h1>${title}</h1>
    <p class="lead"><#nested></p>
  </div>
</#macro>
