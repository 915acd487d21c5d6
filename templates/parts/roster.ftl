<#-- A force as a list, with what it cost. -->
<#macro roster force titled=true>
  <#local spending = spendingOf(force)>
  <#if titled>
    <section title="${force.title}" note="${spending}"><@rosterBody force/></section>
  <#else>
    <@rosterBody force/>
    <#if spending != ""><p style="note" align="right">${spending}</p></#if>
  </#if>
</#macro>

<#function spendingOf force>
  <#if force.budget == ""><#return ""></#if>
  <#local spent = label.budget?replace("{spent}", force.spent)?replace("{budget}", force.budget)>
  <#return (force.unspent == "")?then(spent, spent + ", " + label.unspent?replace("{unspent}", force.unspent))>
</#function>

<#function any units field>
  <#return units?filter(unit -> unit[field]?has_content)?has_content>
</#function>

<#macro rosterBody force>
  <#local narrow = force.columns?size lte 1 && !any(force.units, "kit") && !any(force.units, "tracks")>
  <#if narrow && force.profiles?size == 1 && force.profiles[0].columns?size lte 7 && force.units?size lte 10 && !any(force.units, "name")>
    <beside widths="2 3"><stack><@rosterList force/></stack><@grid force.profiles[0]/></beside>
  <#else>
    <@rosterList force/>
    <#list force.profiles as each><@grid each/></#list>
  </#if>
</#macro>

<#macro rosterList force>
  <@rosterTable force/>
  <#if force.units?filter(unit -> unit.standIn && unit.cost != "")?has_content>
    <p style="note">${label.stand_in}</p>
  </#if>
</#macro>

<#macro rosterTable force>
  <#local units = force.units>
  <#local labelled = any(units, "label") named = any(units, "name") && !any(units, "tracks") kit = any(units, "kit")
          marked = any(units, "tracks") listed = marked && force.tracks?size == 0
          laden = any(units, "cargo") || (marked && units?filter(unit -> unit.capacity gt 0)?has_content) drawn = any(units, "symbol") priced = force.spent != "">
  <#local blanks = units?filter(unit -> unit.profile?filter(stat -> stat.has && !stat.value?has_content)?has_content)>
  <table style="${(blanks?has_content || marked)?then('ruled', 'plain')}">
    <head>
      <#if drawn><cell></cell></#if>
      <#if labelled><cell kind="score" align="left"></cell></#if>
      <#if named><cell>${label.name}</cell></#if>
      <cell>${named?then(label.type, label.unit)}</cell>
      <@headings force.columns/>
      <#if kit><cell>${label.kit}</cell></#if>
      <@pieces.trackHeadings force/>
      <#if listed><cell>${label.losses}</cell></#if>
      <#if laden><cell>${label.cargo}</cell></#if>
      <#if priced><cell kind="number">${label.cost}</cell></#if>
    </head>
    <#list units as unit>
      <#if unit.group != ""><row kind="group"><cell>${unit.group}</cell></row></#if>
      <row>
        <#if drawn><cell>${unit.symbol}</cell></#if>
        <#if labelled><cell>${unit.label}</cell></#if>
        <#if named><cell><b>${unit.name}</b></cell></#if>
        <cell><#if unit.count gt 1>${unit.count}&#160;× </#if><#if named>${unit.type}<#else><@who unit/></#if></cell>
        <@stats unit/>
        <#if kit><cell>${unit.kit}</cell></#if>
        <#if listed>
          <cell><#list unit.tracks?filter(track -> track.has) as track>${track.name} <@boxes track/><#if track.boxes == 0> <blank/></#if><#sep><br/></#list></cell>
        <#else>
          <@pieces.trackCells unit/>
        </#if>
        <#if laden><cell><#if marked && unit.capacity gt 0><@hold unit/><#else>${unit.cargo}</#if></cell></#if>
        <#if priced><cell>${unit.cost}<#if unit.standIn && unit.cost != "">*</#if></cell></#if>
      </row>
    </#list>
    <#if priced>
      <#local span = [drawn, labelled, named, true, kit, listed, laden]?filter(shown -> shown)?size + force.columns?size + force.tracks?size>
      <row kind="total"><cell span="${span}" align="left">${label.total}</cell><cell>${force.spent}</cell></row>
    </#if>
  </table>
</#macro>

<#macro stats unit>
  <#list unit.profile as stat><cell><#if stat.has>${stat.value}<#else><light>–</light></#if></cell></#list>
</#macro>

<#macro specialRules rules>
  <#if rules?has_content>
    <section title="${label.special_rules}">
      <columns count="${(rules?size > 3)?then(2, 1)}"><@terms rules/></columns>
    </section>
  </#if>
</#macro>
