<@print.page credited=true>
  <#if rulings?has_content>
    <p style="lead">${label.notes_lead}</p>
    <@print.columns usual=(rulings?size gt 5)?then("2", "1")>
      <list kind="dagger">
        <#list rulings as note>
          <item><stack keep="true"><p><#if note.question?has_content><b>${note.question}</b><br/></#if>${note.ruling}</p></stack></item>
        </#list>
      </list>
    </@print.columns>
  </#if>
  <@print.added/>
</@print.page>
