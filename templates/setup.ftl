<@print.page>
  <#if facts?has_content>
    <section title="${label.this_game}"><@print.terms facts/></section>
  </#if>
  <#list lists as list>
    <section title="${list.caption}">
      <columns count="${(list.rows?size > 16 && list.columns?size <= 5)?then(2, 1)}">
        <@print.grid table=list captioned=false/>
      </columns>
    </section>
  </#list>
  <#list rosters as force><@print.roster force/><@print.record force=records[force?index] titled=false/></#list>
  <@print.specialRules special/>
  <@print.added/>
  <#if figures??><section title="${label.figures}"><@print.grid table=figures captioned=false/></section></#if>
</@print.page>
