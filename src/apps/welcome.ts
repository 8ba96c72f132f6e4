/** What a GM meets in a new world: the welcome card, the sample party and the tour. */
import { say } from "../language";
import { idFor } from "../platform/ids";
import { saved } from "../platform/refused";
import { asActiveGM } from "../play/bookkeeping";
import { postNotice, toGMs } from "../play/notices";
import { NOBODY } from "../play/situation";

let tour: foundry.nue.Tour | undefined;

/** The fixed id stops a second tab from posting it too. The flag outlives the chat log. */
async function welcome(): Promise<void> {
  if (game.actors.size || game.users.some((user) => !!user.flags.channeling?.welcomed)) return;
  await postNotice({ kind: "welcome", subject: NOBODY }, { privacy: toGMs(), id: idFor("welcome") });
  await game.user.setFlag("channeling", "welcomed", true);
}

export const WELCOME_BUTTONS = {
  /** The copies keep their ids, which is how a second press knows them. */
  async party({ id: uuids }: { id: string }): Promise<void> {
    for (const uuid of uuids.split(/\s+/)) {
      const actor = (await fromUuid(uuid)) as Actor.Implementation;
      if (!game.actors.has(actor.id ?? ""))
        await saved(Actor.create(game.actors.fromCompendium(actor, { keepId: true }), { keepId: true }));
    }
    ui.notifications.info(say("Welcome.imported"));
  },
  tour: (): unknown => tour?.start(),
  guide: async ({ id }: { id: string }): Promise<unknown> =>
    (
      (await fromUuid<JournalEntry.Implementation>(id))?.sheet as foundry.applications.api.ApplicationV2 | undefined
    )?.render({ force: true }),
};

export async function startWelcome(): Promise<void> {
  asActiveGM(welcome);
  tour = await foundry.nue.Tour.fromJSON("systems/channeling/tours/intro.json");
  game.tours.register("channeling", "intro", tour);
}
