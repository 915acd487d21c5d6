package muster.sheet.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.expr.Value;

/** What gets a row, a card or a counter: its number from 1, and an evaluator that is about it. */
record ListMember(Value value, int number, Evaluator reach) {
  static List<ListMember> of(List<Value> values, Evaluator outer) {
    List<ListMember> members = new ArrayList<>();
    for (Value value : values) {
      int number = members.size() + 1;
      Evaluator reach = outer.with(Map.of("number", Value.of(number))).about(value);
      members.add(new ListMember(value, number, reach));
    }
    return members;
  }

  static List<ListMember> of(Expr list, Evaluator outer) {
    return of(HolderView.members(outer, list), outer);
  }

  /** One of its fields; blank if it has no such field. */
  Value get(String field) {
    return value instanceof Value.Entry entry ? entry.get(field) : Value.BLANK;
  }
}
