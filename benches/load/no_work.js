// A discord.js bot that does no work. It takes its gateway address from the fake's REST API.
const { ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, EmbedBuilder, Events } = require("discord.js");

const client = new Client({ intents: ["Guilds"], rest: { api: new URL("/api", process.env.DISCORD_API_URL).href } });
const button = (label) => new ButtonBuilder().setCustomId(label).setLabel(label).setStyle(ButtonStyle.Primary);

client.once(Events.ClientReady, () => console.log("connected to Discord"));
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({
    embeds: [new EmbedBuilder().setTitle("Ship, Captain and Crew").setDescription("What's the point and who's the hammer?")],
    components: [new ActionRowBuilder().addComponents(button("Roll"), button("Keep"))],
    allowedMentions: { parse: [] },
  }),
);
client.login(process.env.DISCORD_TOKEN);
