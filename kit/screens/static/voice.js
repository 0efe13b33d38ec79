// A screen's words for the ear: through a screen reader, or by the browser's own voice.

const SPOKEN = ".mm-tip p, .mm-say :is(.mm-lead, p), .mm-feedback, [data-spoken]";
const SHORT_PICTURE = 140;

/** @param {HTMLElement} element */
function wordsOf(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const math of copy.querySelectorAll("math")) math.replaceWith(math.getAttribute("alttext"));
  return element.dataset.spoken || copy.textContent.trim();
}

/**
 * A voice on the device itself needs no internet. Taiwan's Chinese is not Hong Kong's Cantonese.
 * @param {string} language
 */
function voiceFor(language) {
  const { language: tongue, region } = new Intl.Locale(language).maximize();
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 2 * Number(voice.localService) + Number(voice.lang.endsWith(region));
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === tongue);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

export class Voice {
  /** @type {string[]} */
  heard = [];
  /** The number of the latest event that has been told. */
  told = Infinity;
  /** @type {string | undefined} */
  task;
  picture = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    // A live region is heard only if it was there before its words were, so one serves every view.
    this.live = document.createElement("div");
    this.live.className = "mm-unseen";
    this.live.setAttribute("role", "status");
    root.append(this.live);
    root.classList.toggle("mm-voiced", "speechSynthesis" in window);
    window.speechSynthesis?.getVoices(); // The list fills only once it has been asked for.
  }

  get isSpeaking() {
    return Boolean(window.speechSynthesis?.speaking);
  }

  get sentences() {
    return [...this.root.querySelectorAll(SPOKEN)].map(wordsOf).filter(Boolean);
  }

  /**
   * Tell what is new in the view: first the events, then what to do now.
   * @param {import("messages").View} view
   */
  announce({ language, announcement }) {
    const events = [...this.root.querySelectorAll("[data-event]")].reverse();
    const numbers = events.map((event) => Number(event.dataset.event));
    const news = events.filter((_event, index) => numbers[index] > this.told).map(wordsOf);
    if (events.length > 0 || this.root.querySelector(".mm-log")) this.told = Math.max(-1, ...numbers);
    const fresh = this.sentences.filter((sentence) => !this.heard.includes(sentence));
    const unsaid = fresh.filter((sentence) => !news.join(" ").includes(sentence));
    const changes = this.pictureChanges(news.length > 0);
    this.heard = this.sentences;
    this.live.textContent = [announcement, ...news, ...unsaid, ...changes].filter(Boolean).join(" ");
    const isOn = document.documentElement.matches("[data-aloud], [data-teacher-aloud]");
    const isWanted = isOn && !this.root.querySelector(".mm-private");
    if (isWanted && fresh.length > 0) this.speak(fresh, language);
  }

  /**
   * What a tap or a hint has changed in the picture, while the task stays the same.
   * @param {boolean} isToldByEvents
   */
  pictureChanges(isToldByEvents) {
    const [task, picture] = [this.task, this.picture];
    this.task = this.root.querySelector(".mm-say")?.textContent;
    this.picture = this.root.querySelector(".mm-canvas")?.ariaLabel ?? "";
    if (isToldByEvents || this.task !== task || this.picture === picture) return [];
    if (this.picture.length < SHORT_PICTURE) return [this.picture];
    return this.picture.match(/.+?(?:\. |。|$)/gs).filter((sentence) => !picture.includes(sentence.trim()));
  }

  /**
   * With a lesson's own words first, and new words' meanings last. Returns false if the device has no voice for `language`.
   * @param {string} language
   */
  readAll(language) {
    if (this.isSpeaking) speechSynthesis.cancel();
    else {
      const prose = this.root.closest("[data-step]")?.querySelectorAll(".app-prose");
      const meanings = Array.from(this.root.querySelectorAll(".mm-meaning p"), wordsOf);
      return this.speak([...Array.from(prose ?? [], wordsOf), ...this.sentences, ...meanings], language);
    }
    return true;
  }

  /**
   * @param {string[]} sentences
   * @param {string} language
   */
  speak(sentences, language) {
    const voice = window.speechSynthesis && voiceFor(language);
    if (!voice) return false;
    speechSynthesis.cancel();
    for (const sentence of sentences) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
    }
    return true;
  }
}
