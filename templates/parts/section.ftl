<#-- One of the author's sections. -->
<#macro section block>
  <#local origin = block.ruling?then(label.ruling, block.rulebook?then(label.rulebook, ""))>
  <#local deck = block.cards?? && block.cards.width gt 0>
  <#if block.heading != "">
    <section title="${block.heading}" note="${origin}"><@body block/></section>
  <#else>
    <@body block/>
    <#if origin != ""><p style="note" align="right">${origin}</p></#if>
  </#if>
  <#if deck><@fixedCards block.cards/></#if>
</#macro>

<#macro body block>
  ${block.text}
  <#list block.steps><steps><#items as step><step>${step}</step></#items></steps></#list>
  <#if block.picture??>
    <picture key="${block.picture.key}" alt="${block.picture.alt}" height="90mm"/>
  </#if>
  <#if block.map??><@smallMap block.map/></#if>
  <#list block.tables as each><@grid each/></#list>
  <#list block.odds as each><@chances each/></#list>
  <#list block.profiles as each><@grid each/></#list>
  <#list block.rosters as force><@roster force=force titled=(block.heading == "" || block.rosters?size gt 1)/></#list>
  <#list block.records as force><@record force=force titled=(block.heading == "" || block.records?size gt 1)/></#list>
  <@terms block.special/>
  <#if block.grid??><@grid block.grid/></#if>
  <#if block.cards?? && block.cards.width == 0><@cards block.cards/></#if>
  <#if block.slips??><@slips block.slips/></#if>
  <#list block.lookups as each><@lookups each/></#list>
  <@turnTrack turns=block.turns labelled=(block.heading == "")/>
  <@scoreBox block.score/>
  <#if block.figures??><@grid table=block.figures captioned=(block.heading == "")/></#if>
  ${block.note}
  <#if block.lines><notes/><#elseif block.rulebook><notes grow="false"/></#if>
  <#list block.beside><beside><#items as each><stack><@section each/></stack></#items></beside></#list>
</#macro>

<#macro cards deck>
  <cards across="${(deck.across > 0)?then(deck.across, 2)}">
    <#list deck.cards as card>
      <card title="${card.plainTitle}" note="${card.plainNote}">
        ${card.symbol}
        <#list card.sections as each><@section each/></#list>
      </card>
    </#list>
  </cards>
</#macro>

<#macro fixedCards deck>
  <deck width="${deck.width}mm" height="${deck.height}mm" fold="${label.cards_how}">
    <#list deck.cards as card>
      <card title="${card.plainTitle}" note="${card.plainNote}" back="${card.back}">
        ${card.symbol}
        <#if card.unit??>
          <#if card.unit.name != ""><p align="center"><i>${card.unit.type}</i></p></#if>
          <@unitFigures unit=card.unit across=0/>
        </#if>
        <#list card.sections as each><@section each/></#list>
      </card>
    </#list>
  </deck>
</#macro>

<#macro slips deck>
  <p style="note"><i>${label.slips_how}</i></p>
  <#assign plainStyle = "compact">
  <slips across="${(deck.across > 0)?then(deck.across, 2)}" layout="flap" fold="${label.fold}">
    <#list deck.cards as slip>
      <slip>
        <outside>
          <p style="${(slip.plainTitle?length lte 4)?then('display', 'lead')}" align="center"><b>${slip.title}</b></p>
          <#if slip.note?has_content><p style="note" align="center">${slip.note}</p></#if>
        </outside>
        <inside><#list slip.sections as each><@section each/></#list></inside>
      </slip>
    </#list>
  </slips>
  <#assign plainStyle = "plain">
</#macro>

<#-- Numbered paragraphs, after the index to them if there is one. -->
<#macro lookups set>
  <p style="note"><i>${label.lookups_how}</i></p>
  <#if set.index??><columns count="2"><@grid set.index/></columns></#if>
  <columns count="2">
    <table style="ruled" at="lookups">
      <#list set.entries.rows as row>
        <row><#list row.cells as cell><cell kind="${cell?is_first?then('score', 'text')}">${cell}</cell></#list></row>
      </#list>
    </table>
  </columns>
</#macro>

<#-- The map in a section. -->
<#macro smallMap plan>
  <map key="${plan.key}" height="140mm"/>
  <@pieces.laying plan=plan tabled=false/>
</#macro>
