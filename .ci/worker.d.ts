// What game/offline/worker.py puts in front of the service worker.
declare const RELEASE: { name: string; language: string; files: string[]; pages: Record<string, string> };

// Not in every browser, so the code must allow for its absence.
interface ExtendableEvent {
  addRoutes?(rules: object[]): Promise<void>;
}
