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
};

// Newer than the oldest browsers, so the code must allow for their absence.
interface Navigator {
  userActivation?: { hasBeenActive: boolean };
  standalone?: boolean;
}
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}
interface Window {
  PasswordCredential?: new (form: EventTarget | null) => Credential;
}
interface FocusOptions {
  focusVisible?: boolean;
}
