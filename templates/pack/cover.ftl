<sheet band="cover" scenario="${pack.title}" title="${pack.subtitle}" credit="${pack.credit}"
       holder="${pack.players?then(label.pack_players_edition, label.pack_umpires_edition)}"
       logo="${(pack.logo.key)!}" logo-alt="${(pack.logo.alt)!}">
  <#assign tiles = scenarios?filter(scenario -> scenario.ground != "")>
  <#if pack.cover??>
    <picture key="${pack.cover.key}" alt="${pack.cover.alt}" height="135mm"/>
  <#elseif tiles?size gte 4>
    <#list tiles?chunk(2) as pair><#if pair?size == 2>
      <beside>
        <#list pair as scenario>
          <stack><map key="${scenario.ground}" height="${narrow?then('30mm', '52mm')}"/><p align="center"><b>${scenario.title}</b></p></stack>
        </#list>
      </beside>
    </#if></#list>
  <#elseif pack.map && scenarios?size <= 12>
    <map key="scene"/>
    <#list scenarios?chunk((scenarios?size > 7)?then(((scenarios?size + 1) / 2)?floor, 7)) as some>
      <beside>
        <#list some as scenario><stack>${scenario.symbol}<p style="note" align="center"><b>${scenario.title}</b></p></stack></#list>
      </beside>
    </#list>
  <#elseif scenarios?size <= 8>
    <cards across="${(scenarios?size > 3)?then(2, 1)}">
      <#list scenarios as scenario>
        <card title="${scenario.title}"><p>${(scenario.subtitle != "")?then(scenario.subtitle, scenario.about)}</p></card>
      </#list>
    </cards>
  <#elseif scenarios?size <= 30>
    <p style="lead" align="center"><#list scenarios as scenario>${scenario.title}<#sep> · </#list></p>
  </#if>
</sheet>
