/** Tasks with the same key run one at a time, in the order given. An idle key takes no memory. */
export class KeyedMutex {
  private readonly tails = new Map<string, Promise<void>>();

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = this.tails.get(key)?.then(task) ?? task();
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }
}
