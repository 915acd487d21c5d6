/** Reads a workbook as its owner sees it in Excel or LibreOffice. */
@org.jspecify.annotations.NullMarked
package muster.source.workbook;
