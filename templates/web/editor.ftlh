<#include "parts.ftlh">
<@shell title="Editing " + own?then(file.path, "a scenario") here="edit" wide=true>
  <div class="editor" id="editor" data-scenario="${scenario}" data-own="${own?c}" data-file="${file.path}" data-version="${file.version}">
    <section class="writing" aria-label="The scenario’s text">
      <div class="naming">
        <div><h1 id="name">${file.path}</h1><span class="about" id="kept" role="status"></span></div>
        <button id="save" class="primary">Save</button>
      </div>
      <div class="tools">
        <span>
          <button id="add-recipe">Add a recipe…</button>
          <button id="add-picture">Add a picture…</button>
          <button id="draw">Draw the map…</button>
        </span>
        <span>
          <button id="save-as" hidden>Save as…</button>
          <button id="download">Download</button>
          <button id="drafts">Drafts…</button>
          <button id="discard" disabled>Discard…</button>
        </span>
      </div>
      <noscript><p class="panel">The editor needs JavaScript. Rolling and printing don’t.</p></noscript>
      <p class="banner" id="clash" role="alert" hidden><span></span><button id="compare">Compare…</button></p>
      <div class="text">
        <div class="tabs" id="files" role="group" aria-label="The scenario and its imports" hidden></div>
        <#-- A browser drops a line break that comes straight after the tag. -->
        <textarea id="text" aria-label="The scenario, in YAML" autocomplete="off" spellcheck="false">${"\n"}${file.text}</textarea>
        <div class="guide"><p id="explained"></p><button id="suggest" title="Ctrl-Space">What goes here?</button></div>
      </div>
      <p class="verdict"><b id="verdict" role="status">Checking…</b><span class="about" id="keys">Tab indents. Esc, then Tab, moves on.</span></p>
      <ul class="problems" id="problems"></ul>
    </section>
    <section class="previewing" aria-label="Preview">
      <div class="row">
        <span class="switch">
          <button id="show-pages" aria-pressed="true">Pages</button>
          <button id="show-drawing" aria-pressed="false">Map</button>
          <button id="show-odds" aria-pressed="false">Odds</button>
          <button id="show-manual" aria-pressed="false">Manual</button>
        </span>
        <select id="sheet" aria-label="The page to show"></select>
        <select id="chapter" aria-label="The manual’s page" hidden></select>
        <button id="dice">New dice</button>
        <button id="play">Print…</button>
      </div>
      <p class="banner" id="stale" hidden>This is the last version that had no errors.</p>
      <div class="shown" id="shown" tabindex="0" role="group" aria-label="The page, the map, the odds or the manual">
        <div id="pages">
          <p class="panel" id="no-page" hidden>The pages appear here when the text has no errors.</p>
          <a class="leaf" id="leaf" target="_blank" hidden><img id="picture" alt=""></a>
        </div>
        <#include "editor-drawing.ftlh">
        <div id="odds" hidden></div>
        <article class="panel manual" id="manual" hidden></article>
      </div>
    </section>
  </div>
  <div class="news" id="news" hidden><p role="status"></p><button>OK</button></div>
  <#include "editor-dialogs.ftlh">
</@shell>
