// Structure says that a page has little of its own; these say why. Each is a regular expression.

function anyOf(phrases: string): RegExp {
  return new RegExp(
    phrases
      .trim()
      .split(/\s*[,\n]\s*/)
      .join('|')
      .replaceAll('…', '.{0,30}?'),
    'iu',
  );
}

/** The reason phrases of HTTP, and what sites say in their place. */
export const ERROR = anyOf(`
  (?:page|file|url|product|article|post|item|content|resource) (?:was )?not found, nothing (?:was )?found
  ^\\P{L}*(?:(?:http|error|oops|sorry)\\P{L}+)*(?:not found|forbidden|unauthori[sz]ed)\\P{L}*$
  access (?:is )?(?:denied|forbidden), bad (?:gateway|request)
  (?:internal )?server error, service (?:is )?(?:temporarily )?unavailable, gateway time-?out, too many requests
  something(?: has)? (?:went|gone) wrong, an? (?:unexpected )?error (?:has )?occurred, error establishing a database connection
  (?:page|content|site) (?:is )?(?:unavailable|not available|missing), (?:down for|under) maintenance
  nicht gefunden, zugriff verweigert, fehler (?:ist )?aufgetreten, introuvable, non trouvée, accès (?:refusé|interdit)
  erreur (?:est survenue|s.est produite), no encontrada, acceso denegado, não encontrada, acesso negado, non trovata
  niet gevonden, hittades inte, ikke (?:fundet|funnet), ei löy(?:dy|tynyt), nie (?:znaleziono|została znaleziona)
  nenalezena, nenájdená, nem található, nu a fost găsită, bulunamadı, δεν? βρέθηκε, не найден[ао]?, не знайдено
  доступ запрещ[её]н, tidak ditemukan, không tìm thấy, غير موجودة?, לא נמצא, پیدا نشد, नहीं मिला, ไม่พบหน้า
  見つかりません(?:でした)?, エラーが発生しました, 页面不存在, 页面未找到, 找不到(?:页面|网页|頁面|網頁), 찾을 수 없습니다`);

/** A sentence that tells the reader that this very page is not there. */
export const NO_SUCH_PAGE = anyOf(`
  (?:page|url|resource|content) (?:that )?you…(?:looking for|requested|trying to|tried to|asked for|after)…(?:not|n.t|no longer|moved|removed|deleted|unavailable)
  (?:requested (?:page|url|resource)|(?:this|that) page)…(?:not|n.t|no longer)…(?:found|exist|available)
  (?:not|n.t|unable to) (?:seem to )?find (?:the page|that page|this page|what you)
  (?:gesuchte|angeforderte|gewünschte|diese) seite…(?:nicht|leider), page (?:que vous|demandée)…(?:n.existe|introuvable)
  página (?:que|solicitada)…(?:no existe|no se|não existe|não foi), pagina (?:che|richiesta)…non (?:esiste|è)
  (?:запрашиваемая|запрошенная|такой) страниц…не, お探しのページ, (?:您|你)(?:访问|要找|請求|请求)的(?:页面|頁面), 요청하신 페이지`);

/** Beside a status code, these add nothing. */
export const ERROR_WORDS = anyOf(`
  error, erreur, errore, erro, fehler, fout, fel, fejl, feil, virhe, błąd, chyba, hiba, eroare, hata, ошибка, помилка
  σφάλμα, lỗi, خطأ, שגיאה, エラー, 错误, 錯誤, 오류, http, page, wh?oo+ps, oo+ps, ups, sorry`);

/** What a new server, a parked domain or a closed account shows. */
export const PLACEHOLDER = anyOf(`
  welcome to nginx, apache2? …(?:default|test) page, ^it works!$, iis windows server, default web ?site page
  (?:this )?domain…(?:is|may be) for sale, buy this domain, domain (?:is |has )?(?:parked|expired)
  account (?:has been )?suspended, (?:web)?site (?:is )?under construction`);

export const BOT_CHECK = anyOf(`
  you have been blocked, checking (?:your browser|if the site connection), are you a (?:ro)?bot
  (?:verify|verifying|confirm|prove) (?:that )?you(?: are|.re) (?:a )?(?:human|not a robot), unusual traffic from your
  pardon our interruption, enable javascript and cookies to continue`);

export const SIGN_IN = anyOf(`
  log ?[io]n, sign[ -]?in, anmeld(?:en|ung), einloggen, connexion, connecter, iniciar? sesión, acceder, entrar, accedi
  inloggen, logga in, log ind, logg inn, kirjaudu, zaloguj, logowanie, přihl[aá]\\p{L}+, giriş, вход, войти, ログイン, 登录, 登入, 로그인`);

export const SIGN_IN_FIRST = anyOf(`
  (?:log ?in|sign in|subscribe)…to (?:continue|keep reading|(?:view|read|see|access) (?:this|the (?:full|rest)))
  (?:must|need to|have to) (?:be )?(?:log(?:ged)?|sign(?:ed)?)[ -]?in, (?:login|sign[ -]in|authentication) (?:is )?required
  (?:only (?:available )?(?:to|for)|reserved for) (?:paid |registered )?(?:members|subscribers)
  melden sie sich an. um, (?:connectez-vous|vous connecter) pour, inici[ae] sesión para, ログイン(?:が必要|してください), 请先?登录`);

export const COOKIES = anyOf(`
  cookie, consent, personal data, einwilligung, eväste, kakor, süti, çerez, ciasteczk, куки, クッキー, 쿠키, تعريف الارتباط`);

export const CONSENT_FIRST = anyOf(`
  before you continue, we (?:value|respect|care about) your privacy, cookie consent, bevor sie…(?:fortfahren|weitergehen)
  avant de continuer, antes de continuar, prima di continuare`);

export const ACCEPT = anyOf(`
  accept(?!able|ance), \\bagree\\b, \\ballow\\b, consent, akzept, zustimm, stimme zu, einverstanden, acept, accett, aceit, concordo, akkoord, godkänn, godta, hyväksy
  akcept, zgadzam, souhlas, přijm, elfogad, kabul, αποδοχή, приня, принима, соглас, прийня, setuju, terima, đồng ý, قبول, موافق, ยอมรับ
  同意, 接受, 許可, 동의`);

/** What a page shows until its scripts have run. */
export const NOT_LOADED = anyOf(`
  javascript…(?:enable|disabled|required|turned off|aktivier|activ|habilit|有効|启用)
  (?:enable|requires?|turn on|without|aktivieren sie|activer?z?|activa|habilit\\p{L}+|включите|启用)…javascript
  ^(?:loading|please wait|redirecting|wird geladen|lädt|laden|chargement|cargando|carregando|caricamento|загрузка|読み込み中|加载中|로딩)(?:\\P{L}*$|…(?:\\.\\.\\.|\\u2026)$)`);
