/**
 * Makes users' PNG and JPEG files fit to print and to pass on: without their metadata, no larger
 * than a page can show, and in sRGB. A scenario with no picture never comes here.
 */
@org.jspecify.annotations.NullMarked
package muster.source.picture;
