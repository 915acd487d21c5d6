<#-- Pieces that our own templates share. They are apart from parts.ftl, which a user may replace. -->

<#-- A track with no figure is a cell in which to keep a running total. -->
<#macro trackHeadings force>
  <#list force.tracks as name>
    <#local written = force.units?filter(unit -> unit.tracks[name?index].has && unit.tracks[name?index].boxes == 0)?has_content>
    <#local roomy = written && !force.units?filter(unit -> unit.tracks[name?index].boxes gt 10)?has_content>
    <cell kind="${roomy?then('write', 'text')}" width="${roomy?then(2, '')}">${written?then(label.lost?replace("{track}", name), name)}</cell>
  </#list>
</#macro>

<#macro trackCells unit>
  <#list unit.tracks as track><cell><#if track.has><@print.boxes track/><#else><light>–</light></#if></cell></#list>
</#macro>

<#-- What is under a map. Positions run on as small print where a table would take the map's room. -->
<#macro laying plan tabled>
  ${plan.note}
  <#if plan.terrain != ""><p style="note"><b>${label.map_terrain}:</b> ${plan.terrain}</p></#if>
  <#if tabled>
    <@print.positions plan/>
  <#elseif plan.positions?has_content>
    <p style="note">
      <#list plan.positions as each><#list each.rows as row>
        <b>${row.cells[0]}:</b>
        ${row.cells[1]}<#if (row.cells[2])?has_content>, ${label.map_facing} ${row.cells[2]}</#if><#sep> ·
      </#list><#sep> · </#list>
    </p>
  </#if>
</#macro>

<#-- Whether a section has a map, and nothing else but a heading. -->
<#function isOnlyMap block>
  <#return block.map?? && !["text", "steps", "picture", "tables", "odds", "profiles", "rosters", "records", "grid", "cards", "note", "beside"]?filter(part -> block[part]?has_content)?has_content>
</#function>
