/** Drawing a map: what a pointer can take hold of in a text, and what each stroke changes there. */
@org.jspecify.annotations.NullMarked
package muster.service.drawing;
