// The little of htmx that the table calls.
declare const htmx: {
  ajax(
    verb: string,
    path: string,
    context: {
      source: Element;
      values: Record<string, string>;
      handler(source: Element, response: { xhr: XMLHttpRequest }): void;
    },
  ): Promise<void>;
  swap(
    target: Element,
    html: string,
    how: { swapStyle: string; settleDelay: number },
    options: { contextElement: Element },
  ): void;
  defineExtension(name: string, extension: object): void;
};
