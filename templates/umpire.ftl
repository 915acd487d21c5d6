<#include "setup.ftl">
