/** The item at an index that must exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  const numbers = [];
  for (let n = 0; n < length; n++) numbers.push(n);
  return numbers;
}
