<#include "parts.ftlh">
<@shell title="Imported " + file>
  <div class="notice">
    <h1>${file} is in your folder</h1>
    <p class="lead">It has ${summary}.</p>
    <p class="row">
      <#if sound><a class="button primary" href="/game?scenario=${file?url('UTF-8')}">Set up a game</a></#if>
      <a class="button ${sound?then('', 'primary')}" href="/edit?scenario=${file?url('UTF-8')}">${sound?then("Edit it", "Mend it in the editor")}</a>
    </p>
    <@problemList problems/>
    <#list omissions>
      <section class="panel"><h2>Left out or changed</h2><ul class="about"><#items as line><li>${line?replace("--choose takes one", "import it again, and name one under “For a catalogue”")}</li></#items></ul></section>
    </#list>
  </div>
</@shell>
