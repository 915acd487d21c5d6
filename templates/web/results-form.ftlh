<#-- The boxes of a ResultsForm, to go inside a multipart form of the class "results". -->
<#macro resultsForm form>
  <#local rows = form.rows>
  <div role="alert"><@problemList form.problems/></div>
  <#list form.answers as answer><@control answer/></#list>
  <#if rows?filter(row -> row[4].kind != "")?has_content>
    <p>Untick the units that don’t go on, and fill in the damage of the rest.</p>
    <#list form.faults as name, fault>
      <#if !form.answers?map(answer -> answer.name)?seq_contains(name)>
        <div id="${name}-fault" role="alert"><@problemList [fault]/></div>
      </#if>
    </#list>
    <div class="scrolls" tabindex="0">
      <table>
        <thead><tr><#list rows[0][1..<rows[0]?size - 1] as cell><th scope="col">${cell.shown}</th></#list></tr></thead>
        <tbody>
          <#list rows as row>
            <#if row[4].kind == ""><#continue></#if>
            <#if row[0].text != rows[row?index - 1][0].text><tr class="force"><th scope="colgroup" colspan="${row?size - 2}">${row[0].shown?replace("_", " ")?cap_first}</th></tr></#if>
            <tr>
              <#list row[0..<row?size - 1] as cell>
                <#local name = row?index?c + "." + cell?index?c>
                <#if cell.kind == "tick">
                  <td data-heading="${rows[0][cell?index].shown}"><input type="checkbox" name="${name}" aria-label="${cell.about}" <#if cell.text == "yes">checked</#if>></td>
                <#elseif cell.kind == "write">
                  <td data-heading="${rows[0][cell?index].shown}"><input name="${name}" <#if cell?index == 3>type="text"</#if> value="${cell.shown}" aria-label="${cell.about}" autocomplete="off" <#if form.faults[name]??>aria-invalid="true" aria-describedby="${name}-fault" autofocus</#if>></td>
                <#elseif cell?index == 1>
                  <th scope="row">${cell.shown}</th>
                <#elseif cell?index gt 1>
                  <td>${cell.shown}</td>
                </#if>
              </#list>
            </tr>
          </#list>
        </tbody>
      </table>
    </div>
  </#if>
  <div class="field"><label for="sheet">Or a results.csv that you filled in</label><input id="sheet" type="file" name="sheet"></div>
  <#if form.warned><input type="hidden" name="warned" value="yes"><p>If that is as you meant it, press the button again.</p></#if>
</#macro>
