<@print.page credited=true>
  <#if rulings?has_content>
    <p style="lead">${label.notes_lead}</p>
    <@print.columns usual=(rulings?size gt 5)?then("2", "1")>
      <#list rulings as note>
        <stack keep="true">
          <#if note.question?has_content>
            <p><b>†${note.number}&#160; ${note.question}</b><br/>${note.ruling}</p>
          <#else>
            <p><b>†${note.number}</b>&#160; ${note.ruling}</p>
          </#if>
        </stack>
      </#list>
    </@print.columns>
  </#if>
  <@print.added/>
</@print.page>
