<#-- Frozen. It is named for one sheet, and leans on our macros. -->
<@print.page>
  <track count="${turns}" label="Frozen turns"/>
  <cards across="3">
    <#list forces as force>
      <#list force.units as unit>
        <card title="${unit.label}" note="${unit.group}">
          <#list unit.tracks as track>
            <#if track.has && track.boxes gt 0>
              <p>${unit.name} ${track.name} ${track.crossed}/${track.boxes} <boxes count="${track.boxes}" crossed="${track.crossed}"/></p>
            </#if>
          </#list>
          ${unit.cargo}
        </card>
      </#list>
    </#list>
  </cards>
  <#list score as tally><#list tally.earnings as earning><p>${tally.side}: ${earning.each}, ${earning.points} <blank/></p></#list></#list>
  <@print.added/>
</@print.page>
