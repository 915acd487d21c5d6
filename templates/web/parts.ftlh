<#-- What every page of muster serve shares. -->
<#macro shell title here="" wide=false styles="">
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Muster</title>
  <link rel="icon" href="/static/die.svg">
  <link rel="stylesheet" href="/static/muster.css">
  <#if styles != ""><link rel="stylesheet" href="/static/${styles}.css"></#if>
  <#if here == "edit" || here == "manual"><link rel="stylesheet" href="/static/manual.css"></#if>
  <#if here == "edit">
    <link rel="stylesheet" href="/static/codemirror.css">
    <link rel="stylesheet" href="/static/editor/editor.css">
    <link rel="stylesheet" href="/static/editor/dialogs.css">
    <link rel="stylesheet" href="/static/editor/drawing.css">
    <script defer src="/static/d3.js"></script>
    <script defer src="/static/codemirror.js"></script>
    <script defer src="/static/yaml.js"></script>
    <script defer src="/static/show-hint.js"></script>
    <script type="module" src="/static/editor/main.js"></script>
  </#if>
</head>
<body class="${wide?then('wide', '')}">
  <a class="skip" href="#main">Skip to the content</a>
  <header class="top">
    <a class="brand" href="/"><img src="/static/die.svg" alt="" width="28" height="28">Muster</a>
    <nav aria-label="Muster">
      <a href="/" <#if here == "gallery">aria-current="page"</#if>>Scenarios</a>
      <a href="/#open">Open</a>
      <a href="/edit" <#if here == "edit">aria-current="page"</#if>>Write</a>
    </nav>
  </header>
  <main id="main"><#nested></main>
</body>
</html>
</#macro>

<#macro problemList problems>
  <#list problems>
    <ul class="problems">
      <#items as problem>
        <li class="${problem.severity}">
          <#if problem.place != ""><span class="place">${problem.place}</span></#if>
          <b>${problem.message?cap_first}</b>
          <#if problem.line != ""><code>${problem.line}</code></#if>
          <span class="hint">${problem.hint}</span>
        </li>
      </#items>
    </ul>
  </#list>
</#macro>

<#-- Two of a scenario's pages, lying on the baize. -->
<#macro fan query>
  <div class="fan">
    <img src="/cover?${query}" alt="" loading="lazy">
    <img src="/cover?${query}&amp;front" alt="" loading="lazy">
  </div>
</#macro>

<#macro openSaved>
  <form class="panel drop" id="open" action="/open" method="post" enctype="multipart/form-data">
    <h2>Open a saved game</h2>
    <label class="about" for="saved">Choose or drop a game.json, a kit.zip or the PDF of a whole kit, to reprint or reroll it.</label>
    <div class="row">
      <input id="saved" type="file" name="game" accept=".json,.pdf,.zip" required>
      <button>Open</button>
    </div>
  </form>
</#macro>

<#function counted number noun>
  <#return number + " " + noun + (number == 1)?then("", "s")>
</#function>
