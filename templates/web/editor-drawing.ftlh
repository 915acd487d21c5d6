<#-- The map to draw on. A kind of feature is a style, and its form is the key that its points go under. -->
<#macro kinds form styles sided=false borders=false>
  <#list styles?split(", ") as style>
    <#local named = style?split("=")>
    <option value="${named[0]}" data-form="${form}" <#if sided>data-sided="yes"</#if> <#if borders>data-borders="yes"</#if>>${named?last?cap_first}</option>
  </#list>
</#macro>

<div id="drawing" hidden>
  <p class="banner" id="unsound" hidden>You can draw again when the text has no errors.</p>
  <div class="panel" id="no-map" hidden>
    <h2>This scenario has no map yet</h2>
    <p>Choose your table. Then draw on it, roll a landscape to start from, or trace a picture.</p>
    <p class="row">
      <select id="table-size" aria-label="The table’s size">
        <#list ["6ft 4ft", "4ft 4ft", "4ft 3ft", "3ft 3ft", "3ft 2ft", "8ft 4ft", "8ft 6ft", "180cm 120cm", "120cm 120cm", "120cm 80cm", "90cm 90cm"] as size>
          <option value="${size}">${size?replace("(\\d+)\\D+ (\\d+)", "$1 by $2 ", "r")}</option>
        </#list>
      </select>
      <button class="primary" id="start-map">Start the map</button>
    </p>
  </div>
  <div id="with-map" hidden>
    <div class="row">
      <select id="kind" aria-label="Draw a feature">
        <option value="">Draw a feature…</option>
        <optgroup label="Ground"><@kinds "corners" "hill, woods, pines, palms, marsh, rocks, rough=Rough ground, dunes, sand, lake, sea"/><@kinds "line" "ridge, gully, cliff"/></optgroup>
        <optgroup label="Rivers and roads"><@kinds "line" "river, stream, road, track, railway"/><@kinds "at" "bridge, ford"/></optgroup>
        <optgroup label="Farms and villages"><@kinds "corners" "village, town, ruins, building"/><@kinds "corners" "field, orchard, vineyard" false true/><@kinds "line" "hedge, wall, fence"/></optgroup>
        <optgroup label="Landmarks"><@kinds "at" "church, farm, windmill, mill, tower, castle, temple, camp, bunker"/></optgroup>
        <optgroup label="Fieldworks"><@kinds "line" "trench, wire, stakes"/><@kinds "corners" "fort, minefield"/></optgroup>
        <optgroup label="Markings"><@kinds "at" "objective"/><@kinds "corners" "outline=Deployment zone" true/><@kinds "line" "arrow" true/></optgroup>
      </select>
      <select id="unit" aria-label="Place a unit"><option value="">Place a unit…</option></select>
      <button id="undo" title="Ctrl-Z">Undo</button>
      <button id="redo" title="Ctrl-Y">Redo</button>
      <button id="closer" aria-label="Enlarge the map">+</button>
      <button id="further" aria-label="Shrink the map">−</button>
    </div>
    <div class="doing">
      <p class="tip" id="idle">Pick something to draw, or click or tap what is on the map, and then drag it. When the map is enlarged, drag the table to move about.</p>
      <div class="row" id="sketching" hidden><p class="tip" id="how" role="status"></p><button class="primary" id="finish">Finish</button><button id="cancel">Cancel</button></div>
      <div class="row" id="about-piece" hidden>
        <b id="piece-kind"></b>
        <input id="piece-title" aria-label="Its name on the map" placeholder="Its name, if any" autocomplete="off">
        <select id="piece-side" aria-label="Its side"><option value="">No side</option></select>
        <select id="piece-level" aria-label="Its height"><option value="">Usual height</option><#list 1..4 as level><option value="${level}">${counted(level, "level")}</option></#list></select>
        <select id="piece-border" aria-label="Its border"><option value="">No border</option><#list ["hedge", "wall", "fence"] as border><option value="${border}">${border?cap_first}</option></#list></select>
        <button id="remove-point">Delete the point</button>
        <button id="remove"></button>
        <button id="dismiss">Delete</button>
        <p class="tip" id="piece-how"></p>
      </div>
    </div>
    <div id="stage">
      <div id="canvas"><img id="ground-picture" alt="The map, as it prints"><svg id="overlay" aria-hidden="true"></svg></div>
      <small id="where" title="From the left edge, and from the bottom one"></small>
    </div>
    <div class="row" id="table-row">
      <input id="heading" aria-label="The scenario’s title" title="The scenario’s title" autocomplete="off">
      <select id="ground" aria-label="The bare table"><#list ["grass", "moor", "sand", "snow", "sea"] as ground><option value="${ground}">${ground?cap_first}</option></#list><option value="none">White</option></select>
      <button id="tracing">Trace a picture…</button>
      <input id="trace" type="file" accept=".png,.jpg,.jpeg" hidden>
      <button id="untrace" hidden>Take the picture out</button>
      <span class="row" id="landscape"><select id="country" aria-label="The country to roll"></select><button id="roll-landscape" title="For a table that has no terrain yet">Roll a landscape</button></span>
    </div>
  </div>
</div>
