<#-- The editor's questions. A form's first submit button is the one that Enter presses. -->
<#macro dialog id title wide=false>
  <dialog id="${id}" aria-labelledby="${id}-title" class="${wide?then('broad', '')}">
    <form method="dialog">
      <h2 id="${id}-title">${title}</h2>
      <#nested>
    </form>
  </dialog>
</#macro>

<#if gone><p id="gone" hidden>${scenario?ends_with("ml")?then(scenario + " has gone from the folder.", "Muster no longer has the scenario that this address names.")}</p></#if>

<@dialog "naming" "Save in Muster’s folder">
  <label for="file-name">The file’s name</label>
  <div class="suffixed"><input id="file-name" required maxlength="100" autocomplete="off" spellcheck="false" aria-describedby="name-fault"><span>.yaml</span></div>
  <p class="fault" id="name-fault" role="alert"></p>
  <p class="about">It goes in the folder where Muster was started, and joins the scenarios on the first page.</p>
  <p class="about" id="also-saved"></p>
  <p class="answers"><button class="primary" value="save">Save</button><button type="button" data-close>Cancel</button></p>
</@dialog>

<@dialog "comparing" "There are two versions" true>
  <p id="comparing-why"></p>
  <div class="versions">
    <section><h3>Yours, here</h3><pre id="mine" tabindex="0" role="group" aria-label="Your version"></pre></section>
    <section><h3 id="theirs-title"></h3><pre id="theirs" tabindex="0" role="group" aria-label="The other version"></pre></section>
  </div>
  <p class="about">Marked lines differ. The version that you don’t choose is kept under Drafts.</p>
  <p class="answers">
    <button value="mine" id="keep-mine"></button>
    <button value="theirs" id="take-theirs"></button>
    <button type="button" data-close autofocus>Not now</button>
  </p>
</@dialog>

<@dialog "discarding" "Discard your changes?">
  <p>The text goes back to how it was. Your changes are set aside under Drafts, in case you want them after all.</p>
  <p class="answers"><button value="discard">Discard them</button><button type="button" data-close autofocus>Keep writing</button></p>
</@dialog>

<@dialog "listing" "Drafts in this browser">
  <p class="about">These aren’t in the folder until you open and save them.</p>
  <ul class="draft-list" id="draft-list"></ul>
  <p class="answers"><button type="button" data-close autofocus>Close</button></p>
</@dialog>

<@dialog "choosing" "Add a recipe" true>
  <p>Each is a small working example. Its pieces go under the right keys in your scenario, for you to change.</p>
  <div class="recipes">
    <select id="recipe" size="8" aria-label="The recipe" autofocus>
      <#list recipes as recipe><option data-text="${recipe.text}" <#if recipe?is_first>selected</#if>>${recipe.title}</option></#list>
    </select>
    <pre id="recipe-text" tabindex="0" role="group" aria-label="The recipe’s text"></pre>
  </div>
  <p class="answers">
    <button class="primary" value="add">Add to my scenario</button>
    <button value="start">Start a new one from it</button>
    <button type="button" data-close>Cancel</button>
  </p>
</@dialog>

<@dialog "cropping" "Which part is the table?" true>
  <p>Drag from one corner of the table to the opposite one. That part is stretched over your table, for you to draw on.</p>
  <div class="cropper"><canvas id="uncropped"></canvas><svg id="crop"></svg></div>
  <p class="answers"><button class="primary" value="trace">Trace it</button><button type="button" data-close>Cancel</button></p>
</@dialog>

<@dialog "traced" "Print your picture too?">
  <p>The picture that you traced is still under the map. If you have saved, taking it out saves again.</p>
  <p class="answers"><button class="primary" value="out">Take it out</button><button type="button" data-close>Print it under the map</button></p>
</@dialog>

<@dialog "picturing" "Add a picture">
  <label for="picture-file">A PNG or JPEG, up to ${pictureMegabytes} MB and ${pictureMegapixels} million pixels</label>
  <input id="picture-file" type="file" accept=".png,.jpg,.jpeg" required>
  <label for="picture-words">What it shows, for readers who can’t see it</label>
  <input id="picture-words" required maxlength="200" autocomplete="off">
  <label for="picture-use">Where it goes</label>
  <select id="picture-use"><option value="rules">At the end of the rules</option><option value="logo">Beside the title, as a logo</option></select>
  <p class="fault" id="picture-fault" role="alert"></p>
  <p class="about">A copy is put in the pictures folder, inside the folder where Muster was started.</p>
  <p class="answers"><button class="primary" value="add">Add it</button><button type="button" data-close>Cancel</button></p>
</@dialog>
