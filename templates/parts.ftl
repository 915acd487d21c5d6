<#-- Every template has these macros, as print.page, print.section and so on. -->
<#include "parts/page.ftl">
<#include "parts/section.ftl">
<#include "parts/grid.ftl">
<#include "parts/roster.ftl">
<#include "parts/record.ftl">
<#include "parts/briefing.ftl">
