<#-- A force as something to mark: a card or a row for each unit. -->
<#macro record force titled=true>
  <#if titled><section title="${force.title}"><@recordBody force/></section><#else><@recordBody force/></#if>
</#macro>

<#macro recordBody force>
  <#if force.across gt 0>
    <cards across="${force.across}"><#list force.units as unit><@unitCard unit force.across force.units?size/></#list></cards>
  <#else>
    <@recordTable force/>
  </#if>
</#macro>

<#macro unitCard unit across among=0>
  <card title="${(unit.label + ' ' + (unit.name == '')?then(unit.type, unit.name))?trim}"
        note="${(unit.name == '')?then('', unit.type)}">
    <#if unit.symbol?has_content>${unit.symbol}</#if>
    <@unitFigures unit across/>
    <notes lines="1" grow="false"/>
  </card>
</#macro>

<#-- On a card of a fixed size, `across` is 0, and the figures go three to a row. -->
<#macro unitFigures unit across>
  <#local profile = unit.profile?filter(stat -> stat.has)>
  <#if across == 0>
    <#list profile?chunk(3)>
      <table style="ruled">
        <#items as some>
          <head><#list some as stat><cell align="center" width="1">${stat.name}</cell></#list></head>
          <row><#list some as stat><cell>${stat.value}</cell></#list></row>
        </#items>
      </table>
    </#list>
  <#elseif profile?size gte 3 && profile?size lte 9 - across>
    <table style="ruled">
      <head><#list profile as stat><cell align="center">${stat.name}</cell></#list></head>
      <row><#list profile as stat><cell>${stat.value}</cell></#list></row>
    </table>
  <#elseif profile?has_content>
    <p>
      <#list profile as stat>
        ${stat.name}&#160;<#if stat.value?has_content><b>${stat.value}</b><#else><blank/></#if><#sep>&#160;&#160;
      </#list>
    </p>
  </#if>
  <#if unit.kit?has_content><p style="note">${unit.kit}</p></#if>
  <#list unit.tracks?filter(track -> track.has) as track>
    <p>${(track.boxes gt 0)?then(track.name, label.lost?replace("{track}", track.name))}<#if across gt 0 && track.boxes gt (across == 1)?then(30, 10)><br/></#if> <@boxes track/><#if track.boxes == 0> <blank size="fill"/></#if></p>
  </#list>
  <#if unit.capacity gt 0><p>${label.cargo} <@hold unit/> <blank size="fill"/></p></#if>
</#macro>

<#macro recordTable force>
  <#local labelled = any(force.units, "label") drawn = any(force.units, "symbol") holds = force.units?filter(unit -> unit.capacity gt 0)?has_content>
  <table style="ruled">
    <head>
      <#if drawn><cell></cell></#if>
      <#if labelled><cell kind="score" align="left"></cell></#if>
      <cell>${label.unit}</cell>
      <@headings force.columns/>
      <@pieces.trackHeadings force/>
      <#if holds><cell>${label.cargo}</cell></#if>
      <cell kind="write" width="2">${label.notes}</cell>
    </head>
    <#list force.units as unit>
      <#if unit.group != ""><row kind="group"><cell>${unit.group}</cell></row></#if>
      <row>
        <#if drawn><cell>${unit.symbol}</cell></#if>
        <#if labelled><cell>${unit.label}</cell></#if>
        <cell><@who unit/></cell>
        <@stats unit/>
        <@pieces.trackCells unit/>
        <#if holds><cell><#if unit.capacity gt 0><@hold unit/><#else><light>–</light></#if></cell></#if>
        <cell></cell>
      </row>
    </#list>
  </table>
</#macro>

<#macro who unit><#if unit.name == "">${unit.type}<#else><b>${unit.name}</b><#if !(" " + unit.name + " ")?contains(" " + unit.type + " ")> <light>${unit.type}</light></#if></#if></#macro>

<#macro boxes track><#if track.boxes gt 0><boxes count="${track.boxes}" crossed="${track.crossed}" group="${(track.group gt 0)?then(track.group, (track.boxes == 6)?then(6, 5))}"/><#elseif track.crossed gt 0><b>${track.crossed}</b> ${label.so_far}</#if></#macro>

<#macro hold unit><boxes count="${unit.capacity}"/> ${unit.cargo}</#macro>

<#-- On a side's record, its own arrivals are only starred, since its roster has them. -->
<#macro turnTrack turns labelled=true>
  <#if turns gt 0>
    <#local coming = arrivals![]>
    <track count="${turns}" label="${labelled?then(label.turn, '')}" marked="${coming?map(some -> some.turn?c)?join(' ')}"/>
    <#list coming?filter(some -> some.side != side!"")><p style="note"><#items as some><b>* ${label.turn_number?replace("{turn}", some.turn?c)}, ${some.side}:</b> ${some.units}<#sep><br/></#items></p></#list>
  </#if>
</#macro>

<#-- A table for each side that can score, two to a line. -->
<#macro scoreBox tallies>
  <#list tallies?chunk(2) as pair>
    <beside>
      <#list pair as tally>
        <table style="ruled" caption="${tally.side}">
          <head>
            <cell>${label.for_each}</cell><cell align="center">${label.victory_points}</cell>
            <cell kind="write" width="1">${label.how_many}</cell><cell kind="write" width="0.5">${label.scored}</cell>
          </head>
          <#list tally.earnings as earning>
            <row><cell>${earning.each}</cell><cell>${earning.points}</cell><cell/><cell/></row>
          <#else>
            <#list 1..3 as line><row><cell><blank size="long"/></cell></row></#list>
          </#list>
          <row kind="total"><cell span="3">${label.total}</cell><cell/></row>
        </table>
      </#list>
    </beside>
  </#list>
</#macro>
