import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { launch } from './launch.js';

/**
 * Every connection must go to a proxy, even one to loopback, and no name or address resolves, not
 * even the proxy's. What is not intercepted and answered over the pipe therefore goes nowhere.
 */
const SEALED = [
  '--proxy-server=http://sealed.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--disable-quic',
  // WebRTC alone sends UDP past a proxy. Chrome and its headless shell name the switch differently.
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

const UNWANTED_FEATURES = [
  // Work for each navigation, and for parts of a window that nobody sees.
  'RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess',
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI',
  // This switch replaces Playwright's own, so those of its features that bear on us are repeated.
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'AimEnabled,LensOverlay,MediaRouter,OptimizationHints,Translate,msForceBrowserSignIn',
];

const FRUGAL = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--disable-gpu',
  '--blink-settings=imagesEnabled=false',
  '--disable-remote-fonts',
  '--js-flags=--max-old-space-size=1024',
];

/** A headless browser with no network of its own. It starts when first needed, and again if it dies. */
export class SealedBrowser implements AsyncDisposable {
  #running: Promise<Browser> | undefined;

  /** @internal */
  async newContext(options: BrowserContextOptions): Promise<BrowserContext> {
    this.#running ??= this.#start();
    return (await this.#running).newContext(options);
  }

  async close(): Promise<void> {
    const browser = await this.#running?.catch((): void => {});
    await browser?.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #start(): Promise<Browser> {
    const browser = await launch({
      args: [...SEALED, ...FRUGAL],
      ignoreDefaultArgs: ['--disable-popup-blocking'],
    });
    return browser.on('disconnected', () => {
      this.#running = undefined;
    });
  }
}
